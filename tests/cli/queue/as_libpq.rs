//! Connections that work with PostgreSQL's own client.

use std::fs::{self, Permissions};
use std::net::{TcpListener, TcpStream};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Child;

use postgres::{Client, NoTls};

use super::{PASSWORD, QUICK, Running, Server, local_table};
use crate::support::{TestDir, assert_has, eventually};

/// PgBouncer, which is killed when dropped.
struct Pooler(Child);

impl Pooler {
    fn start(server: &Server, settings: &str) -> Pooler {
        // Debian's folder may not be in `PATH`.
        let debians = Some(Path::new("/usr/sbin/pgbouncer")).filter(|it| it.exists());
        let program = debians.unwrap_or("pgbouncer".as_ref());
        Pooler(server.command(program, settings).spawn().unwrap())
    }
}

impl Drop for Pooler {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

#[track_caller]
fn expect(dir: &TestDir, url: &str, variables: &[(&str, &str)], refusal: Option<&str>) {
    let worker = Running::with(dir, &format!("worker {url} --exit-when-idle 0"), variables);
    let ended = worker.ends_with(if refusal.is_some() { 2 } else { 0 });
    assert_has(&ended.stderr, refusal.as_slice());
}

#[test]
#[ignore = "needs PostgreSQL"]
fn variables_and_the_password_file_fill_in_a_url() {
    let server = Server::start();
    let dir = TestDir::new();
    let port = server.port.to_string();
    let home = dir.path("");
    let variables = [
        ("HOME", home.to_str().unwrap()),
        ("PGHOST", "127.0.0.1"),
        ("PGPORT", &port),
        ("PGUSER", "joute_worker"),
        ("PGDATABASE", "joute"),
    ];
    let lines = format!("*:*:*:joute:wrong\n127.0.0.1:{port}:joute:*:{PASSWORD}\n");
    dir.write(".pgpass", lines);
    let set_mode = |mode| fs::set_permissions(dir.path(".pgpass"), Permissions::from_mode(mode));
    set_mode(0o644).unwrap();
    expect(&dir, "postgres://", &variables, Some("chmod 600"));
    set_mode(0o600).unwrap();
    expect(&dir, "postgres://", &variables, None);
    expect(&dir, "postgres://127.0.0.1", &variables, None);
    let refusal = Some("password authentication failed");
    expect(&dir, "postgres://joute@", &variables, refusal);
}

#[test]
#[ignore = "needs PostgreSQL and openssl"]
fn certificates_from_postgresqls_recipes_are_checked_as_libpq_does() {
    let server = Server::start();
    let dir = TestDir::new();
    let openssl = |line: String| server.run("openssl", &line);
    let request = |name: &str, subject: &str| {
        let key = "-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes";
        format!("req -new {key} -keyout {name}.key -subj /CN={subject}")
    };
    let self_sign = |name: &str, subject: &str, options: &str| {
        let request = request(name, subject);
        openssl(format!("{request} -x509 -text -out {name}.crt {options}"));
    };
    let read = |name: &str| fs::read_to_string(server.path(name)).unwrap();
    // Without extensions, OpenSSL 3.0 makes a certificate of version 1. The issuer's follows it.
    let sign = |name: &str, subject: &str, issuer: &str, options: &str| {
        openssl(format!("{} -out {name}.csr", request(name, subject)));
        let by = format!("-CA {issuer}.crt -CAkey {issuer}.key -CAcreateserial");
        openssl(format!(
            "x509 -req -in {name}.csr {by} -out {name}.crt {options}"
        ));
        let chain = read(&format!("{name}.crt")) + &read(&format!("{issuer}.crt"));
        fs::write(server.path(&format!("{name}.crt")), chain).unwrap();
    };
    let extensions = "[ca]\nbasicConstraints=CA:TRUE\n[plain]\nbasicConstraints=CA:FALSE\n\
                      [named]\nsubjectAltName=DNS:elsewhere.invalid\n";
    fs::write(server.path("extensions"), extensions).unwrap();
    let with = |section| format!("-extfile extensions -extensions {section}");
    self_sign("root", "root", "");
    self_sign("impostor", "root", "");
    self_sign("alone", "localhost", "");
    let constraint = "-addext nameConstraints=permitted;DNS:elsewhere.invalid";
    self_sign("narrow", "narrow", constraint);
    sign("middle", "middle", "root", &with("ca"));
    sign("old", "localhost", "root", "");
    sign("new", "localhost", "root", &with("plain"));
    sign("deep", "localhost", "middle", "");
    sign("renamed", "localhost", "root", &with("named"));
    sign("expired", "localhost", "root", "-days -1");
    sign("mere", "mere", "root", &with("plain"));
    sign("by-mere", "localhost", "mere", "");
    sign("by-narrow", "localhost", "narrow", &with("plain"));

    let serve = |name: &str, protocol: &str| {
        let settings = format!(
            "ssl = on\nssl_cert_file = '../{name}.crt'\nssl_key_file = '../{name}.key'\n\
             ssl_max_protocol_version = '{protocol}'\n"
        );
        fs::write(server.path("data/postgresql.auto.conf"), settings).unwrap();
        server.crash_and_restart();
    };
    let verify = |host: &str, root: &str, refusal| {
        let root = server.path(&format!("{root}.crt"));
        let url = server.url("joute").replace("127.0.0.1", host);
        let url = format!("{url}?sslmode=verify-full&sslrootcert={}", root.display());
        expect(&dir, &url, &[], refusal);
    };
    for protocol in ["TLSv1.2", "TLSv1.3"] {
        serve("old", protocol);
        expect(&dir, &server.url("joute"), &[], None);
        verify("localhost", "root", None);
    }
    verify("127.0.0.1", "root", Some("invalid peer certificate"));
    verify("localhost", "impostor", Some("invalid peer certificate"));
    for (name, root, refusal) in [
        ("alone", "alone", None),
        ("new", "root", None),
        ("deep", "root", None),
        ("renamed", "root", Some("not valid for name")),
        ("expired", "root", Some("xpired")),
        ("by-mere", "root", Some("invalid peer certificate")),
        ("by-narrow", "narrow", Some("invalid peer certificate")),
    ] {
        serve(name, "TLSv1.3");
        verify("localhost", root, refusal);
    }
}

#[test]
#[ignore = "needs PostgreSQL and PgBouncer"]
fn a_tournament_goes_through_a_pooler_and_leaves_nothing_in_its_sessions() {
    let server = Server::start();
    let dir = TestDir::new();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let pooled = listener.local_addr().unwrap();
    drop(listener);
    let settings = format!(
        "[databases]\njoute = host=127.0.0.1 port={}\n[pgbouncer]\nlisten_addr = 127.0.0.1\n\
         listen_port = {}\nunix_socket_dir =\nauth_type = scram-sha-256\nauth_file = users\n\
         pool_mode = transaction\ndefault_pool_size = 1\n",
        server.port,
        pooled.port()
    );
    fs::write(server.path("pooler.ini"), settings).unwrap();
    fs::write(server.path("users"), format!("\"joute\" \"{PASSWORD}\"\n")).unwrap();
    let _pooler = Pooler::start(&server, "pooler.ini");
    eventually(|| TcpStream::connect(pooled).is_ok());

    let url = format!("postgres://joute:{PASSWORD}@{pooled}/joute");
    let _workers = [(); 2].map(|()| Running::start(&dir, &format!("worker {url}")));
    let run = format!("{QUICK} --games 50");
    let leader = Running::start(&dir, &format!("{run} --json --queue {url}"));
    assert_eq!(leader.table(), local_table(&dir, &run));
    let mut other = Client::connect(&url, NoTls).unwrap();
    let left = "SELECT name FROM pg_settings WHERE source = 'session' AND name LIKE 'enable%'
                UNION SELECT name FROM pg_prepared_statements";
    assert_eq!(other.query_typed(left, &[]).unwrap().len(), 0);
}
