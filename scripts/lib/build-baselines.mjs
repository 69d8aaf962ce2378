// Builds the benchmark's two baseline pages just as the app is built.
import { compilePage } from "./compile.mjs";
import { packageSite } from "./package.mjs";
import { inProject } from "./parts.mjs";

for (const example of ["empty-page", "bare-tickets"]) {
  const built = inProject(`target/${example}/site`);
  compilePage(inProject("benches/pages/index.html"), built, { release: true, example });
  packageSite(built, inProject(`target/${example}/dist`), []);
}
