## Archives and notebooks

entry-zip-too-large = the archive is larger than the limit of 20 MiB
entry-zip-unreadable = the archive cannot be read ({ $cause }); make it again, as a zip without a password
entry-zip-path-leaves = the archive has a path that leaves it: { $name }
entry-zip-link = the archive has a link, { $name }; put the file itself there
entry-zip-too-many-files = the archive has more than the limit of 10,000 files, or folders over 64 deep
entry-zip-unpacks-too-large = the archive unpacks to more than the limit of 200 MiB
entry-archive-format = joute cannot read a .{ $format } file; hand in a zip or a tar
entry-archives-too-deep = it has archives inside archives, more than three deep; hand in one zip of the bot's folder
entry-whole-class = this is Moodle's download of a whole class, not one entry; give it to `joute run`
entry-notebook-unreadable = the notebook cannot be read ({ $cause }); download it again as a .ipynb file
entry-notebook-too-large = the notebook is larger than the limit of 20 MiB; clear its outputs

## Finding what to run

entry-empty = it has no files
entry-nothing-to-run = joute found no program in it, only { $files }. Hand in the bot's source code, or add a { $manifest } with a line such as run = "ruby bot.rb"
entry-unknown-file = { $name } is not source code, a script, a notebook or an archive of a kind that joute knows. If it is a program, run `chmod +x` on it
entry-unknown-upload = { $name } is not source code, a script, a notebook or an archive of a kind that joute knows. Give it its extension, such as .py, or a first line that starts with #!
entry-too-many-candidates = it holds { $count } programs. If these are several entries, list each of them; if it is one, say which is the bot, with `run` in a { $manifest }
entry-several-speak = each of { $labels } speaks the protocol; keep only the bot, or say which it is, with `run` in a { $manifest }
entry-several-programs = the bot may be any of { $labels }, and none can be tried confined on this system; say which it is, with `run` in a { $manifest }
entry-none-speaks =
    none of { $labels } speaks the protocol. Say which is the bot, with `run` in a { $manifest }, and joute will test it in full.
    { $faults }
entry-candidate = { $label }: { $fault }
entry-name-not-utf8 = the file's name is not UTF-8; rename it
entry-bad-manifest = { $manifest }, line { $line }: { $problem }
entry-takes-no-arguments = it cannot be given arguments, since it is not a program of its own: joute calls it
entry-takes-no-environment = a class cannot be given an environment; remove `env`
entry-bad-variable = { $name } cannot be set in a bot's environment. A name has letters, digits and _, and starts with neither a digit nor { $prefix }
entry-argument-with-nul = an argument or a variable has a NUL character, which no program can be given
entry-arguments-too-long = the arguments or the variables are longer than the limit of { $limit } KiB
entry-command-empty = a bot's command is empty
entry-command-unreadable = { $command } is not an existing path, nor a command: { $problem }
entry-command-not-executable = its command starts with { $word }, which is not executable; run `chmod +x` on it
entry-command-missing = its command starts with { $word }, which does not exist

## Builds

# The log's path must end the English text, from which a build that timed out is found again.
entry-build-log =
    { $cause }
    The build's log is { $log }
entry-step-error =
    it does not build: { $error }
    `{ $command }` failed: { $cause }, saying:
    { $evidence }
entry-step-output =
    `{ $command }` failed: { $cause }, saying:
    { $evidence }
entry-step-failed-silently = `{ $command }` failed: { $cause }
entry-step-timed-out = it took more than { $limit }
entry-manifest-is-link = { $manifest } is a link; put the file itself there
entry-no-executable = the build created no executable

## What was done to make an entry run

entry-without-werror = it was built without -Werror, since a warning of this machine's compiler stopped the build
entry-without-sanitizers = it was built without -fsanitize, since a sanitizer needs more memory than a confined bot has
entry-as-on-a-mac = it builds only as on a Mac, so it was given macOS's headers, file names in any letter case, and its libraries first and in any order
entry-built-before-failure = its build failed, but only after it had built the bot
entry-compiled-ahead = its command, `{ $tool } run`, cannot write where a confined bot runs, so it was compiled once beforehand
entry-java-renamed = its file was renamed { $name }, after its public class
entry-other-versions = the versions in its requirements.txt cannot be installed here, so it was given the newest ones
entry-without-libraries = its libraries could not be installed, so it runs with those of this machine: { $cause }
entry-chosen-by-trial = of its programs, { $label } was chosen, since it speaks the protocol
entry-chosen-by-name = of its programs, { $label } was chosen, going by their names
entry-found-inside = its bot was found in { $label }

## What an entry's files say of its failure

entry-lfs-pointer = { $file } is only a Git LFS pointer to the real file. Run `git lfs pull` before you hand it in, or commit the file without LFS
entry-empty-submodule = { $folder } is a git submodule that was never fetched, so it is empty. Run `git submodule update --init` before you hand it in, or commit its files
entry-empty-folder = { $folder } is empty, as a git submodule is until it is fetched. Hand in its files too
entry-file-beside = it needs { $file }, which lies beside it, but an entry of one file runs alone. Hand in a folder or a zip with both
entry-foreign-executable = { $file } was compiled for { $system }, and cannot run here. Hand in its source code
entry-sanitizer-confined = it was compiled with -fsanitize, which needs more memory than a confined bot has. Build it without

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
entry-step-failed = `{ $command }` failed: { $cause }, saying { $output }

## What is wrong with a roster

entry-roster-line = the roster, line { $line }: { $problem }
entry-roster-not-text = the file is not plain text; save it as UTF-8
entry-roster-no-repositories = none of these headings is `repository`; add that column
entry-roster-no-headings = no row has the headings `name` and `repository`; add one
entry-roster-several-cells = there are several cells; add a row of headings, one of them `name`
entry-roster-same-heading = two columns are headed `{ $heading }`; remove one
entry-roster-same-name = the name { $name } is on line { $first } too; keep one, or rename one
entry-roster-too-long = the roster has more than the limit of 1,000 entries
entry-roster-empty = the roster lists nobody
entry-roster-open-quote = a cell runs over several lines; is a quote left open?
entry-roster-too-wide = there are more than { $width } cells; put quotes around one that holds the separator
entry-roster-no-name = the row has no name; give it one, or remove it

## Texts that only stored results still use

entry-no-program = the folder has no { $manifest }, { $scripts }Makefile or Cargo.toml, nor a single program; add a { $manifest } with a line such as run = "python3 main.py"
    .retired = yes
entry-not-a-program = { $name } is not executable, nor a .py, .php, .js, .jar or .zip file; if it is a program, run `chmod +x` on it
    .retired = yes
entry-build-failed = { $cause }. The build's log is { $log }
    .retired = yes
entry-several-executables = the build created { $paths }; say which is the bot, with `run` in a joute.toml
    .retired = yes
