packages:
  - packages/*
  - apps/*
  - fixtures/*

# No engineStrict: ESLint 10 runs on Node 20, but a library under its cache declares Node 22.

# Nothing here needs an install script: native code arrives as prebuilt packages.
allowBuilds:
  "@parcel/watcher": false
  "@biomejs/biome": false
  esbuild: false
  tree-sitter-rust: false

# A fixture must get the tool versions that it lists, not those of the root.
resolvePeersFromWorkspaceRoot: false
