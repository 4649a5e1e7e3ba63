## Zips

entry-zip-too-large = the zip is larger than the limit of 20 MiB
entry-zip-unreadable = the zip cannot be read ({ $cause }); make it again, without a password
entry-zip-path-leaves = the zip has a path that leaves it: { $name }
entry-zip-link = the zip has a link, { $name }; put the file itself there
entry-zip-too-many-files = the zip has more than the limit of 10,000 files, or folders over 64 deep
entry-zip-unpacks-too-large = the zip unpacks to more than the limit of 200 MiB

## Finding what to run

entry-no-program = the folder has no { $manifest }, { $scripts }Makefile or Cargo.toml, nor a single program; add a { $manifest } with a line such as run = "python3 main.py"
entry-name-not-utf8 = the file's name is not UTF-8; rename it
entry-not-a-program = { $name } is not executable, nor a .py, .php, .js, .jar or .zip file; if it is a program, run `chmod +x` on it
entry-bad-manifest = { $manifest }, line { $line }: { $problem }
entry-command-empty = a bot's command is empty
entry-command-unreadable = { $command } is not an existing path, nor a command: { $problem }
entry-command-not-executable = its command starts with { $word }, which is not executable; run `chmod +x` on it
entry-command-missing = its command starts with { $word }, which does not exist

## Builds

# The log's path must end the English text, from which a build that timed out is found again.
entry-build-failed = { $cause }. The build's log is { $log }
entry-step-failed = `{ $command }` failed: { $cause }, saying { $output }
entry-step-timed-out = it took more than { $limit }
entry-manifest-is-link = { $manifest } is a link; put the file itself there
entry-no-executable = the build created no executable
entry-several-executables = the build created { $paths }; say which is the bot, with `run` in a joute.toml

## The machine's tools

entry-tool-missing = { $tool } is not installed, or not in PATH; install it
entry-tool-in-package = { $tool } is not installed, or not in PATH; install it (on Debian or Ubuntu, `apt install { $package }`)
entry-tool-by-command = { $tool } is not installed, or not in PATH; install it (such as with `{ $command }`) and put it in PATH
entry-tool-not-selected = { $tool } is not installed: PATH has only a version manager's shim for it; select a version that has it, as with `pyenv global`
entry-tool-unusable = { $path } does not run as { $tool }: { $cause }

## PHP classes

entry-no-own-class = { $folder } has no { $student }{ $suffix }, nor just one class that no other fork has; name the file itself, or give it in the roster's `file` column
entry-class-does-not-load = PHP could not load the class: { $cause }, saying { $output }
    .retired = yes
entry-class-not-loaded =
    PHP could not load the class: { $cause }
    { $evidence }
entry-exited = it exited

## Python 2

entry-python-2 = it is run as Python 2, on Python 2.7
entry-python-2-translated = it is taken for Python 2, but no Python 2.7 here can run it, so it is translated for Python 3, which can change how it plays or make it fail. Put a python2.7 in PATH (`micromamba create -p ./py27 -c conda-forge python=2.7` installs one), or port it to Python 3

## Repositories

entry-bad-row = its row needs a repository, and any file must be inside that
entry-not-our-clone = { $folder } exists, and is not a clone that joute made; move it away
entry-not-a-repository = { $text } is not a repository or a commit
entry-no-branch = the repository has no branch: nothing has been pushed to it
entry-no-default-branch = the repository's default branch does not exist; name one of { $branches } in the roster's `commit` column
entry-checkout-has-pointers = the checkout holds Git LFS pointers in place of large files, such as { $file }; install git-lfs, run `git lfs install`, delete this clone and collect again
entry-no-such-commit = the repository has no commit { $wanted }; for a tag or a branch of that name, put refs/tags/ or refs/heads/ before it
entry-no-such-revision = the repository has no commit, branch or tag { $wanted }
entry-ambiguous-commit = several commits start with { $hash }; write it in full
entry-file-leaves = { $file } leads out of the repository
entry-no-such-file = the repository has no { $file }
