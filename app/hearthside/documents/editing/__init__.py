"""Changes the wording inside a Word, PowerPoint or Excel file. It runs in the child process."""
