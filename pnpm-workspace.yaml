packages:
  - packages/*
  - apps/*
  - examples/*
updateNotifier: false
