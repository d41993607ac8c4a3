"""`lastwords write`: an editor in the browser, beside the player's page. docs/workbench.md describes it."""
