// Builds the app and each of its parts into dist/: node build.mjs [--dev]
import { writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { compilePage, compileWorker, whenChanged } from "./compile.mjs";
import { licenceNotices } from "./notices.mjs";
import { packageSite } from "./package.mjs";
import { builtFolder, inProject, listedParts, NOTICES } from "./parts.mjs";

const mode = { release: !process.argv.includes("--dev") };
const parts = listedParts();
const crates = [inProject("")];

try {
  compilePage(inProject("index.html"), inProject("target/site"), mode);
  for (const part of parts) {
    if ("worker" in part) {
      compileWorker(inProject(part.worker), builtFolder(part), mode);
      crates.push(inProject(part.worker));
    } else if ("page" in part) {
      compilePage(inProject(part.page), builtFolder(part), mode);
      crates.push(resolve(dirname(inProject(part.page))));
    }
  }
} catch (error) {
  // The program that failed has said why, and a stack trace would only bury that.
  if (error instanceof Error && "status" in error && error.status) process.exit(1);
  throw error;
}

const notices = inProject(NOTICES.document);
const sources = [
  inProject("Cargo.lock"),
  inProject("package-lock.json"),
  inProject("parts.json"),
  inProject("scripts/lib/python-runtime.txt"),
  fileURLToPath(new URL("notices.mjs", import.meta.url)),
];
whenChanged(notices, sources, () => writeFileSync(notices, licenceNotices(crates)));
packageSite(inProject("target/site"), inProject("dist"), parts);
