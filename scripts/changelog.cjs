// How "changeset version" words an entry: as it was written, without commit hashes or lists of sibling packages.
module.exports = {
  getReleaseLine: ({ summary }) => Promise.resolve(`- ${summary.trim().replace(/\n(?=.)/g, "\n  ")}`),
  getDependencyReleaseLine: () => Promise.resolve(""),
};
