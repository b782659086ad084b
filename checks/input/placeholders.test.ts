import { expect, it } from 'vitest';
import { hasPlaceholder } from './placeholders.ts';

it.each(['${name}', '${{REPLICAS}}', '$(POD_NAME)', '$WEBHOOK_ENABLED', 'widget:$TAG', '{{ .Name }}'])(
  'takes %s for a placeholder',
  (value) => expect(hasPlaceholder(value)).toBe(true),
);

it.each(['$5', 'US$', 'a$b', '$Money', '^[A-Z]+$', 3])('does not take %s for one', (value) =>
  expect(hasPlaceholder(value)).toBe(false),
);
