// Prints the given module and all that it imports as one classic script.
import { build } from "esbuild";

const { outputFiles } = await build({
  entryPoints: [process.argv[2]],
  bundle: true,
  minify: true,
  target: "es2021",
  write: false,
});
process.stdout.write(outputFiles[0].contents);
