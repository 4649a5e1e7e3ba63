GRANT USAGE ON SCHEMA joute TO joute_worker;
GRANT SELECT ON joute.format, joute.tournaments, joute.parcels TO joute_worker;
GRANT SELECT, INSERT, UPDATE (seen, refusal), DELETE ON joute.workers TO joute_worker;
GRANT SELECT, UPDATE (worker), DELETE ON joute.matches TO joute_worker;
GRANT INSERT ON joute.results TO joute_worker;
