// What a file's name says about it. The command and the page's folder drop share these.

export function isGoFile(name: string): boolean {
  return name.endsWith('.go');
}

/** These say which version of a generator a repository uses. */
export function isBuildFile(name: string): boolean {
  return /(?:^|\/)(?:go\.mod|Makefile)$|\.mk$/.test(name);
}

export function isDockerfile(name: string): boolean {
  return /(?:^|[/.])(?:Docker|Container)file(?:\.[^/]*)?$/i.test(name) && !isGoFile(name) && !isYamlFile(name);
}

/** YAML or JSON. A release's `image-references` is YAML without an extension. */
export function isYamlFile(name: string): boolean {
  return /\.(?:ya?ml|json)$|(?:^|\/)image-references$/i.test(name) || isKustomization(name);
}

export const KUSTOMIZATION_NAMES = ['kustomization.yaml', 'kustomization.yml', 'Kustomization'];

export function isKustomization(name: string): boolean {
  return KUSTOMIZATION_NAMES.includes(name.slice(name.lastIndexOf('/') + 1));
}

/** It keeps files out of a file-based catalog. */
export function isIndexIgnore(name: string): boolean {
  return /(?:^|\/)\.indexignore$/.test(name);
}

export function isChartFile(name: string): boolean {
  return /(?:^|\/)Chart\.yaml$/.test(name);
}

export function isBundleMetadata(name: string): boolean {
  return /(?:^|\/)metadata\/(?:annotations|properties|dependencies)\.ya?ml$/.test(name);
}

/** A file-based catalog, or a template for one. */
export function isCatalog(text: string): boolean {
  return text.includes('olm.') && /(?:^|[{,] ?|^[ \t]{1,4})["']?[sS]chema["']?: ?["']?olm\./m.test(text);
}

/** What OLM's tools read that is no manifest. A bundle's files have no fixed names outside its `metadata/` folder. */
export function holdsOlmMetadata(name: string, text: string): boolean {
  return (
    isBundleMetadata(name) ||
    (/(?:^|\/)(?:release-config|ci)\.yaml$/.test(name) && !/(?:^|\/)\.github\//.test(name)) ||
    (/(?:^|\/)(?:annotations|properties|dependencies)\.ya?ml$/.test(name) &&
      /olm\.|operatorframework|com\.redhat/.test(text)) ||
    isCatalog(text)
  );
}

/** Go with markers from which controller-gen writes a CRD. */
export function hasApiMarkers(text: string): boolean {
  return /\/\/ ?\+kubebuilder:(?:validation|object:root|default|resource|subresource|pruning)/.test(text);
}

/** An input that may hold a terminal's output or a message: given by name, and not source code. */
export function isPasted({ discovered, name }: { discovered: boolean; name: string }): boolean {
  return !discovered && !isGoFile(name) && !isDockerfile(name) && !isBuildFile(name);
}
