/** Root-relative, or below `site` when one is given. */
export function address(path: string, site = ''): string {
  return `${site.replace(/\/+$/, '')}${path}`;
}

export function ruleAddress(id: string, site?: string): string {
  return address(`/rules/${id}/`, site);
}

/** For a clause written `<slug>#<anchor>`. The clauses about input are on the checker's own page. */
export function clauseAddress(clause: string, site?: string): string {
  const [slug, anchor] = clause.split('#');
  return address(`${slug === 'input' ? '/check/' : `/conventions/${slug}/`}#${anchor}`, site);
}

export function conventionOf(ruleId: string): string {
  return ruleId.slice(0, ruleId.indexOf('/'));
}
