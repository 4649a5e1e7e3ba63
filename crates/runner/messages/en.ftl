runner-builds = it builds; the log is { $log }
runner-needs-no-build = it needs no build
runner-out-of-time = it used all of the { $budget } that the admission tests may take. Reply sooner: the timeout is for one slow reply, not for all of them

## Confinement

runner-confinement-rule = Confined, a bot can read only its own folder, write only in $TMPDIR, and has no network
runner-maybe-confinement = { $detail }. If it fails only when confined, as it was here: { $rule }
runner-writes-in-folder = it fails only when confined, because it writes in its own folder. { $rule }
runner-writes-and-fails = it writes in its own folder. { $rule }. Allowed to, it still fails { $check }: { $detail }
runner-was-denied = it was denied something, so it probably fails only when confined. { $rule }; --sandbox off lifts that
