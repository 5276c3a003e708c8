"""The `wordlane` command, with a module for each subcommand."""
