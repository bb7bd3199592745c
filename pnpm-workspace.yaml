packages:
  - packages/*

verifyDepsBeforeRun: install

allowBuilds:
  esbuild: true
  msgpackr-extract: false
  node: true

packageExtensions:
  colyseus:
    peerDependenciesMeta:
      # Unused here, and it installs from GitHub rather than the registry.
      "@colyseus/uwebsockets-transport":
        optional: true

permissions:
  phaser:
    skills: false
