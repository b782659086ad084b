import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { finishPages } from './finish-pages.ts';

export function operatorConventions(): AstroIntegration {
  return {
    name: 'operator-conventions',
    hooks: {
      'astro:config:setup': ({ addClientDirective }) => {
        addClientDirective({ name: 'use', entrypoint: './src/site/on-first-use.ts' });
      },
      'astro:build:done': ({ dir }) => finishPages(fileURLToPath(dir)),
    },
  };
}
