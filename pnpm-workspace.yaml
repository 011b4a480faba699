packages:
  - packages/*
  - apps/*
  - examples/*
updateNotifier: false
# The root names its own copy of core, so that a plugin finds core after an install from git. A checkout has no use for it.
ignoredOptionalDependencies:
  - "@principal-curves/core"
