//! Certificates that libpq accepts and the web's rules do not, as PostgreSQL's own recipes make
//! them: those of X.509 version 1, and those that name their host only in the common name.

use rustls::CertificateError;
use rustls::pki_types::{
    CertificateDer, ServerName, SignatureVerificationAlgorithm, SubjectPublicKeyInfoDer, UnixTime,
};
use x509_cert::der::oid::db::rfc4519::COMMON_NAME;
use x509_cert::der::oid::{AssociatedOid, ObjectIdentifier};
use x509_cert::der::{Decode, Encode, EncodeValue};
use x509_cert::ext::pkix::name::GeneralName;
use x509_cert::ext::pkix::{BasicConstraints, KeyUsage, NameConstraints, SubjectAltName};
use x509_cert::spki::AlgorithmIdentifierOwned;
use x509_cert::{Certificate, Version};

type Algorithm = &'static dyn SignatureVerificationAlgorithm;

const MOST_INTERMEDIATES: u8 = 6;
const UNDERSTOOD: [ObjectIdentifier; 2] = [BasicConstraints::OID, KeyUsage::OID];

pub(super) struct LegacyCertificate(Certificate);

impl LegacyCertificate {
    pub(super) fn parse(der: &CertificateDer) -> Option<LegacyCertificate> {
        Certificate::from_der(der).ok().map(LegacyCertificate)
    }

    pub(super) fn of_version_1(der: &CertificateDer) -> Option<LegacyCertificate> {
        LegacyCertificate::parse(der).filter(|it| it.0.tbs_certificate.version == Version::V1)
    }

    pub(super) fn public_key(&self) -> Result<SubjectPublicKeyInfoDer<'_>, CertificateError> {
        let key = self.0.tbs_certificate.subject_public_key_info.to_der();
        key.map(Into::into).or(Err(CertificateError::BadEncoding))
    }

    /// As in libpq, the common name counts only if there is no other name of the host's kind.
    pub(super) fn has_common_name(&self, host: &ServerName) -> bool {
        let body = &self.0.tbs_certificate;
        let Ok(others) = body.get::<SubjectAltName>() else {
            return false;
        };
        let mut others = others.iter().flat_map(|(_, names)| &names.0);
        let is_overruled = others.any(|other| match host {
            ServerName::IpAddress(_) => matches!(other, GeneralName::IpAddress(_)),
            _ => matches!(other, GeneralName::DnsName(_)),
        });
        let mut attributes = body.subject.0.iter().flat_map(|part| part.0.iter());
        let common = attributes.find(|attribute| attribute.oid == COMMON_NAME);
        let common = common.and_then(|common| str::from_utf8(common.value.value()).ok());
        !is_overruled && common.is_some_and(|pattern| covers(pattern, &host.to_str()))
    }

    /// This is stricter than the web's rules: it refuses an authority that has name constraints.
    pub(super) fn check_chain(
        &self,
        roots: &[CertificateDer],
        intermediates: &[CertificateDer],
        now: UnixTime,
        algorithms: &[Algorithm],
    ) -> Result<(), CertificateError> {
        let parse_all = |all: &[CertificateDer]| Vec::from_iter(all.iter().filter_map(Self::parse));
        let roots = parse_all(roots);
        let intermediates = parse_all(intermediates);
        let mut subject = self;
        for below in 0..=MOST_INTERMEDIATES {
            subject.check_dates(now)?;
            let is_issuer = |issuer: &&Self| {
                !issuer.has_name_constraints() && issuer.has_issued(subject, algorithms)
            };
            if roots
                .iter()
                .any(|root| is_issuer(&root) && root.leaves_room_for(below))
            {
                return Ok(());
            }
            let authorities = intermediates.iter().filter(|it| it.is_authority());
            subject = authorities
                .filter(|it| it.leaves_room_for(below))
                .find(is_issuer)
                .ok_or(CertificateError::UnknownIssuer)?;
        }
        Err(CertificateError::UnknownIssuer)
    }

    /// Whether its key made that signature, with one of these algorithms.
    pub(super) fn has_signed<'a>(
        &self,
        message: &[u8],
        signature: &[u8],
        algorithms: impl IntoIterator<Item = &'a Algorithm>,
    ) -> bool {
        let key = &self.0.tbs_certificate.subject_public_key_info;
        let bits = key.subject_public_key.raw_bytes();
        algorithms
            .into_iter()
            .filter(|algorithm| is_identified_by(&key.algorithm, &algorithm.public_key_alg_id()))
            .any(|algorithm| algorithm.verify_signature(bits, message, signature).is_ok())
    }

    fn has_issued(&self, other: &LegacyCertificate, algorithms: &[Algorithm]) -> bool {
        let body = &other.0.tbs_certificate;
        let signature = other.0.signature.raw_bytes();
        let named = algorithms
            .iter()
            .filter(|algorithm| is_identified_by(&body.signature, &algorithm.signature_alg_id()));
        body.issuer == self.0.tbs_certificate.subject
            && (body.to_der()).is_ok_and(|signed| self.has_signed(&signed, signature, named))
    }

    fn check_dates(&self, now: UnixTime) -> Result<(), CertificateError> {
        let validity = self.0.tbs_certificate.validity;
        if now.as_secs() < validity.not_before.to_unix_duration().as_secs() {
            Err(CertificateError::NotValidYet)
        } else if now.as_secs() > validity.not_after.to_unix_duration().as_secs() {
            Err(CertificateError::Expired)
        } else {
            Ok(())
        }
    }

    fn is_authority(&self) -> bool {
        let body = &self.0.tbs_certificate;
        let mut extensions = body.extensions.iter().flatten();
        let usage = body.get::<KeyUsage>();
        matches!(body.get::<BasicConstraints>(), Ok(Some((_, it))) if it.ca)
            && usage.is_ok_and(|usage| usage.is_none_or(|(_, it)| it.key_cert_sign()))
            && extensions.all(|it| !it.critical || UNDERSTOOD.contains(&it.extn_id))
    }

    fn leaves_room_for(&self, intermediates: u8) -> bool {
        let constraints = self.0.tbs_certificate.get::<BasicConstraints>();
        constraints.is_ok_and(|constraints| {
            let most = constraints.and_then(|(_, it)| it.path_len_constraint);
            most.is_none_or(|most| intermediates <= most)
        })
    }

    fn has_name_constraints(&self) -> bool {
        let mut extensions = self.0.tbs_certificate.extensions.iter().flatten();
        extensions.any(|extension| extension.extn_id == NameConstraints::OID)
    }
}

/// rustls knows an algorithm by the contents of its identifier.
fn is_identified_by(algorithm: &AlgorithmIdentifierOwned, contents: &[u8]) -> bool {
    let mut encoded = Vec::new();
    algorithm.encode_value(&mut encoded).is_ok() && encoded == contents
}

/// A star stands for the whole of the first label.
fn covers(pattern: &str, host: &str) -> bool {
    match pattern.strip_prefix("*.").zip(host.split_once('.')) {
        Some((domain, (_, rest))) => domain.eq_ignore_ascii_case(rest),
        None => pattern.eq_ignore_ascii_case(host),
    }
}

#[cfg(test)]
mod tests {
    use super::covers;

    #[test]
    fn a_star_covers_one_label() {
        assert!(covers("*.example.org", "DB.Example.org"));
        assert!(!covers("*.example.org", "a.db.example.org"));
        assert!(!covers("*.example.org", "example.org"));
    }
}
