import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type DefaultTreeAdapterTypes as Html, parse } from 'parse5';
import { globSync } from 'tinyglobby';

export interface Page {
  file: string;
  /** Root-relative, such as `/check/`. */
  address: string;
  document: Html.Document;
  elements: Html.Element[];
}

function* elementsOf(node: Html.ParentNode): Generator<Html.Element> {
  for (const child of node.childNodes) {
    if (!('tagName' in child)) continue;
    yield child;
    yield* elementsOf(child);
  }
}

export function attribute(element: Html.Element, name: string): string | undefined {
  return element.attrs.find((each) => each.name === name)?.value;
}

export function readPages(site: string): Page[] {
  return globSync('**/*.html', { cwd: site })
    .sort()
    .map((path) => {
      const file = join(site, path);
      const document = parse(readFileSync(file, 'utf8'));
      return { file, address: `/${path.replace(/index\.html$/, '')}`, document, elements: [...elementsOf(document)] };
    });
}
