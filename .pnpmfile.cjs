// Nothing here is published, and a stranger may own these names on a registry. As optional peers, our own
// packages are never asked for: a tarball that was left out is a missing module, and never someone else's code.
function beforePacking(manifest) {
  for (const [name, range] of Object.entries(manifest.dependencies ?? {})) {
    if (!name.startsWith("@concord/")) continue;
    delete manifest.dependencies[name];
    (manifest.peerDependencies ??= {})[name] = range;
    (manifest.peerDependenciesMeta ??= {})[name] = { optional: true };
  }
  delete manifest.devDependencies;
  delete manifest.scripts;
  return manifest;
}

module.exports = { hooks: { beforePacking } };
