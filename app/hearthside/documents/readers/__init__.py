"""One module for each family of formats. They run only in the child process."""
