packages:
  - apps/*
  - packages/*
  - services/*
  - tests
  - bench

engineStrict: true

# The newest versions of these ask for Node 22.
overrides:
  '@hono/node-server': ^1
  hono: ^4
  knip>strip-json-comments: 5.0.3

ignoredBuiltDependencies:
  - esbuild
