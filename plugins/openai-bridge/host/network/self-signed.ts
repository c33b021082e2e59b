// The libraries that make a certificate in one call patch the global Reflect, which is the host's.
import { createPublicKey, randomBytes, sign, X509Certificate, type KeyObject } from 'node:crypto'
import { isIP } from 'node:net'
import { AsnConvert, OctetString } from '@peculiar/asn1-schema'
import * as x509 from '@peculiar/asn1-x509'

const DAY_MS = 24 * 3600_000
/** Apple's devices refuse a certificate that is valid for more than 825 days. */
const VALID_DAYS = 800
const ECDSA_WITH_SHA256 = '1.2.840.10045.4.3.2'
const COMMON_NAME = '2.5.4.3'

export function selfSigned(key: KeyObject, hosts: string[]): X509Certificate {
  const signatureAlgorithm = new x509.AlgorithmIdentifier({ algorithm: ECDSA_WITH_SHA256 })
  const value = new x509.AttributeValue({ utf8String: 'DSH Sidekick' })
  const name = new x509.Name([
    new x509.RelativeDistinguishedName([new x509.AttributeTypeAndValue({ type: COMMON_NAME, value })]),
  ])
  const names = hosts
    .filter((host) => /^[\w.-]+$/.test(host))
    .map((host) => new x509.GeneralName(isIP(host) ? { iPAddress: host } : { dNSName: host }))
  const publicKey = createPublicKey(key).export({ type: 'spki', format: 'der' })
  const tbsCertificate = new x509.TBSCertificate({
    version: x509.Version.v3,
    // The first byte keeps the number positive.
    serialNumber: Uint8Array.of(1, ...randomBytes(15)).buffer,
    signature: signatureAlgorithm,
    issuer: name,
    subject: name,
    validity: new x509.Validity({ notBefore: inDays(-1), notAfter: inDays(VALID_DAYS) }),
    subjectPublicKeyInfo: AsnConvert.parse(publicKey, x509.SubjectPublicKeyInfo),
    extensions: new x509.Extensions([
      extension(x509.id_ce_subjectAltName, new x509.SubjectAlternativeName(names)),
      extension(x509.id_ce_extKeyUsage, new x509.ExtendedKeyUsage([x509.id_kp_serverAuth])),
    ]),
  })
  const signatureValue = Uint8Array.from(sign('sha256', encoded(tbsCertificate), key)).buffer
  return new X509Certificate(encoded(new x509.Certificate({ tbsCertificate, signatureAlgorithm, signatureValue })))
}

function extension(extnID: string, content: object): x509.Extension {
  return new x509.Extension({ extnID, extnValue: new OctetString(encoded(content)) })
}

function encoded(structure: object): Buffer {
  return Buffer.from(AsnConvert.serialize(structure))
}

function inDays(days: number): Date {
  return new Date(Math.floor((Date.now() + days * DAY_MS) / 1000) * 1000)
}
