//! `sslmode` and `sslrootcert`, with the meanings that libpq gives them.

mod legacy;

use std::env;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use postgres::config::SslMode;
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::client::{verify_server_cert_signed_by_trust_anchor, verify_server_name};
use rustls::crypto::{self, WebPkiSupportedAlgorithms};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::{
    CertificateError, ClientConfig, DigitallySignedStruct, RootCertStore, SignatureScheme,
};
use tokio_postgres_rustls::MakeRustlsConnect;

use legacy::LegacyCertificate;

const SYSTEM_ROOTS: &str = "system";
const USUAL_ROOTS: &str = ".postgresql/root.crt";

#[derive(Debug)]
struct Verifier {
    /// Without them, any server is accepted and the connection is only encrypted.
    roots: Option<Vec<CertificateDer<'static>>>,
    checks_name: bool,
    algorithms: WebPkiSupportedAlgorithms,
}

pub(crate) fn configure(
    mode: Option<&str>,
    roots: Option<&str>,
) -> Result<(SslMode, MakeRustlsConnect), String> {
    let mode = mode.unwrap_or(if roots == Some(SYSTEM_ROOTS) {
        "verify-full"
    } else {
        "prefer"
    });
    let demand = match mode {
        "disable" => SslMode::Disable,
        "allow" | "prefer" => SslMode::Prefer,
        "require" | "verify-ca" | "verify-full" => SslMode::Require,
        _ => {
            return Err(
                "sslmode is one of disable, allow, prefer, require, verify-ca, verify-full".into(),
            );
        }
    };
    let checks_name = mode == "verify-full";
    let usual: PathBuf = env::home_dir().unwrap_or_default().join(USUAL_ROOTS);
    let roots = match roots {
        Some(SYSTEM_ROOTS) if checks_name => Some(rustls_native_certs::load_native_certs().certs),
        Some(SYSTEM_ROOTS) => return Err("sslrootcert=system needs sslmode=verify-full".into()),
        _ if demand == SslMode::Disable => None,
        Some(file) => Some(read_roots(file.as_ref())?),
        None if mode.starts_with("verify") || mode == "require" && usual.exists() => {
            Some(read_roots(&usual)?)
        }
        None => None,
    };

    #[expect(
        deprecated,
        reason = "it has no post-quantum key exchange, but builds with cc alone"
    )]
    let provider = crypto::ring::default_provider();
    let algorithms = provider.signature_verification_algorithms;
    let config = ClientConfig::builder_with_provider(provider.into())
        .with_safe_default_protocol_versions()
        .map_err(|error| error.to_string())?
        .dangerous()
        .with_custom_certificate_verifier(Arc::new(Verifier {
            roots,
            checks_name,
            algorithms,
        }))
        .with_no_client_auth();
    Ok((demand, MakeRustlsConnect::new(config)))
}

fn read_roots(file: &Path) -> Result<Vec<CertificateDer<'static>>, String> {
    let read = CertificateDer::pem_file_iter(file).and_then(Result::<Vec<_>, _>::from_iter);
    let problem = match read {
        Ok(roots) if !roots.is_empty() => return Ok(roots),
        Ok(_) => "it holds no certificate in PEM".into(),
        Err(error) => error.to_string(),
    };
    Err(format!(
        "{}: {problem}; name the root certificate with sslrootcert=FILE",
        file.display()
    ))
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        presented: &CertificateDer,
        intermediates: &[CertificateDer],
        name: &ServerName,
        _ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, rustls::Error> {
        let Some(roots) = &self.roots else {
            return Ok(ServerCertVerified::assertion());
        };
        // A self-signed certificate is commonly its own root, which the web's rules forbid.
        let is_a_root = roots.contains(presented);
        let check_legacy_chain = |certificate: &LegacyCertificate| {
            if is_a_root {
                return Ok(());
            }
            certificate.check_chain(roots, intermediates, now, self.algorithms.all)
        };
        if let Some(certificate) = LegacyCertificate::of_version_1(presented) {
            check_legacy_chain(&certificate)?;
            if self.checks_name && !certificate.has_common_name(name) {
                return Err(CertificateError::NotValidForName.into());
            }
            return Ok(ServerCertVerified::assertion());
        }
        let certificate = ParsedCertificate::try_from(presented)?;
        if !is_a_root {
            let mut anchors = RootCertStore::empty();
            anchors.add_parsable_certificates(roots.iter().cloned());
            verify_server_cert_signed_by_trust_anchor(
                &certificate,
                &anchors,
                intermediates,
                now,
                self.algorithms.all,
            )?;
        }
        if self.checks_name
            && let Err(other_name) = verify_server_name(&certificate, name)
        {
            let named = LegacyCertificate::parse(presented).filter(|it| it.has_common_name(name));
            // The check above did not hold a common name to the authorities' constraints.
            check_legacy_chain(&named.ok_or(other_name)?)?;
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        let Some(legacy) = LegacyCertificate::of_version_1(certificate) else {
            return crypto::verify_tls12_signature(
                message,
                certificate,
                signature,
                &self.algorithms,
            );
        };
        let schemes = self.algorithms.mapping.iter();
        let named = schemes.filter(|(scheme, _)| *scheme == signature.scheme);
        let algorithms = named.flat_map(|&(_, algorithms)| algorithms);
        if legacy.has_signed(message, signature.signature(), algorithms) {
            Ok(HandshakeSignatureValid::assertion())
        } else {
            Err(CertificateError::BadSignature.into())
        }
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        let Some(legacy) = LegacyCertificate::of_version_1(certificate) else {
            return crypto::verify_tls13_signature(
                message,
                certificate,
                signature,
                &self.algorithms,
            );
        };
        let key = legacy.public_key()?;
        crypto::verify_tls13_signature_with_raw_key(message, &key, signature, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}
