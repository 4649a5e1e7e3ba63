report-cannot-run = it cannot run
