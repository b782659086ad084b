import { defineCollection } from 'astro:content';
import { docsSchema } from '@astrojs/starlight/schema';
import { glob } from 'astro/loaders';
import { z } from 'astro/zod';

const convention = z.object({
  bug: z.number(),
  verdict: z.string(),
  oneLine: z.string(),
  /** The id of the symptom that the bug reported. */
  symptom: z.string(),
  /** The date of the upstream source that it was last compared with, and the newest OpenShift release there. */
  checked: z.object({ on: z.coerce.date(), release: z.string() }),
});

const symptom = z.object({
  id: z.string().regex(/^[a-z\d-]+$/),
  see: z.string(),
  bug: z.enum(['yes', 'no', 'depends']),
  answer: z.string(),
  todo: z.string(),
  clause: z.string(),
  /** Error messages that search leads here from, with `…` for the reader's own names and numbers. */
  messages: z.array(z.string()).default([]),
  /** Answered in full on the convention's page. The others are links from there. */
  common: z.boolean().default(false),
});

export const collections = {
  docs: defineCollection({
    loader: glob({ base: './content', pattern: '**/*.mdx' }),
    schema: docsSchema({
      extend: z.object({
        convention: convention.optional(),
        /** Anchors of sections that moved here from the convention's page. They stay there, on the link to this one. */
        movedAnchors: z.array(z.string()).default([]),
      }),
    }),
  }),
  symptoms: defineCollection({
    loader: glob({ base: './content/symptoms', pattern: '*.yaml' }),
    schema: z.array(symptom),
  }),
  ruleDocs: defineCollection({
    loader: glob({
      base: './checks',
      pattern: '*/rules/*/doc.md',
      generateId: ({ entry }) => entry.replace(/\/rules|\/doc\.md$/g, ''),
    }),
  }),
};
