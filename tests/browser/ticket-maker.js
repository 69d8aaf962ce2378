// @ts-nocheck: the benchmark, which is type-checked, borrows this.
// Makes tickets and reads results as docs/links.md describes them, with none of the app's code: a hall's worth is too many for pages.
import * as crypto from "node:crypto";

const SYMBOLS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const bits = (values, width) => values.map((value) => value.toString(2).padStart(width, "0")).join("");
const symbols = (binary) => binary.replace(/.{1,5}/g, (five) => SYMBOLS[Number.parseInt(five.padEnd(5, "0"), 2)]);
const bytesOf = (text) => {
  const values = [...text].map((symbol) => SYMBOLS.indexOf(symbol));
  return Buffer.from(Array.from(bits(values, 5).match(/.{8}/g), (byte) => Number.parseInt(byte, 2)));
};
const join = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
const hmac = (key, ...parts) =>
  crypto
    .createHmac("sha256", key)
    .update(join(...parts))
    .digest();

/** RFC 9180's LabeledExtract and LabeledExpand, for at most 32 bytes. */
const labelled = (suite) => ({
  extract: (salt, label, input) => hmac(salt, "HPKE-v1", suite, label, input),
  expand: (key, label, info, size) => hmac(key, [0, size], "HPKE-v1", suite, label, info, [1]).subarray(0, size),
});

function hpkeSeal(recipient, plain) {
  const own = crypto.generateKeyPairSync("x25519");
  const encapsulated = own.publicKey.export({ format: "der", type: "spki" }).subarray(-32);
  const jwk = { kty: "OKP", crv: "X25519", x: recipient.toString("base64url") };
  const publicKey = crypto.createPublicKey({ format: "jwk", key: jwk });
  const agreed = crypto.diffieHellman({ privateKey: own.privateKey, publicKey });
  const kem = labelled(join("KEM", [0, 0x20]));
  const shared = kem.expand(kem.extract("", "eae_prk", agreed), "shared_secret", join(encapsulated, recipient), 32);

  const { extract, expand } = labelled(join("HPKE", [0, 0x20, 0, 1, 0, 3]));
  const context = join([0], extract("", "psk_id_hash", ""), extract("", "info_hash", "GDOT1"));
  const secret = extract(shared, "secret", "");
  const [key, nonce] = [expand(secret, "key", context, 32), expand(secret, "base_nonce", context, 12)];
  const cipher = crypto.createCipheriv("chacha20-poly1305", key, nonce, { authTagLength: 16 });
  return join(encapsulated, cipher.update(plain), cipher.final(), cipher.getAuthTag());
}

/** A phone that has followed `link`. Each call of the result gives a ticket for a decimal number. */
export function phoneFor(link, name) {
  const [key, secret] = [bytesOf(link.slice(-52)), crypto.randomBytes(8)];
  let counter = 0;
  return (number, round = 1) => {
    const field = Buffer.from(String(number).replace(".", "a").padEnd(16, "f"), "hex");
    const sealed = hpkeSeal(key, join(secret, [round >> 8, round & 255, 0, ++counter], field, name));
    return `GDOT1${symbols(bits([sealed.length], 10))}${link.slice(-52, -50)}${symbols(bits([...sealed], 8))}`;
  };
}

/** The nine fields of the record that a results link holds for this secret, if it holds one. */
export function recordFor(fragment, secret) {
  const sections = fragment.split("/");
  const bytes = bytesOf(sections.at(-2));
  const context = join(sections.with(-2, "").join("/"), bytes.subarray(0, 6));
  const expand = (info, size) => Buffer.from(crypto.hkdfSync("sha256", secret, context, info, size));
  const widths = [...sections.at(-5).split("+")[3]].map((symbol) => SYMBOLS.indexOf(symbol));
  const width = widths.reduce((sum, next) => sum + next);
  const size = Math.ceil(width / 8);
  for (let at = 6; at < bytes.length - 4; at += 4 + size) {
    const [tag, encrypted] = [bytes.subarray(at, at + 4), bytes.subarray(at + 4, at + 4 + size)];
    if (!tag.equals(expand(join("tag", encrypted), 4))) continue;
    const plain = [
      ...bits(
        [...expand("stream", size)].map((byte, place) => byte ^ encrypted[place]),
        8,
      ).slice(-width),
    ];
    return widths.map((width) => Number.parseInt(`0${plain.splice(0, width).join("")}`, 2));
  }
}
