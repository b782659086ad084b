import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import ts from 'typescript';

const IMPORTED = /(?<=from |import\()(['"])([^'"]+)\1/g;

/** Writes the declarations of `entry` and of the modules that they mention, and of no other. */
export function writeDeclarations(entry: string, outFolder: string): void {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, '.');
  const emitting = { noEmit: false, noCheck: true, declaration: true, emitDeclarationOnly: true, types: [] };
  const program = ts.createProgram([entry], { ...options, ...emitting });
  const files = new Set([resolve(entry)]);
  for (const file of files) {
    const { diagnostics } = program.emit(program.getSourceFile(file), (_, text) => {
      const portable = text.replace(IMPORTED, (_match, _quote, specifier: string) => {
        // A consumer has neither our libraries nor our data files.
        if (!specifier.endsWith('.ts')) throw new Error(`The public types of ${file} depend on ${specifier}.`);
        files.add(resolve(dirname(file), specifier));
        return `'${specifier.replace(/\.ts$/, '.js')}'`;
      });
      const target = join(outFolder, relative(dirname(entry), file).replace(/\.ts$/, '.d.ts'));
      mkdirSync(dirname(target), { recursive: true });
      writeFileSync(target, portable);
    });
    const [fault] = diagnostics;
    if (fault) throw new Error(`${file}: ${ts.flattenDiagnosticMessageText(fault.messageText, '\n')}`);
  }
}
