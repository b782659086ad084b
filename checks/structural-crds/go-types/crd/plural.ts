// The plural that controller-gen gives a kind. It asks gobuffalo/flect 1.0.3, of whose words these are the ones likely in an API.

const pairs = (text: string): [string, string][] =>
  text.split(' ').map((pair) => {
    const [singular = '', plural = singular] = pair.split(':');
    return [singular, plural];
  });

/** These count only as a whole word. */
const WORDS = new Map(pairs('ox:oxen die:dice axis:axes alias:aliases use:uses toe:toes id:ids'));

/** The first that fits counts. A word that ends in a plural already stays as it is. */
const ENDINGS = pairs(
  [
    'aircraft chassis deer fish sheep series species police equipment information money news media',
    'human:humans woman:women man:men child:children person:people foot:feet tooth:teeth goose:geese mouse:mice',
    'criterion:criteria phenomenon:phenomena lexicon:lexica taxon:taxa medium:media stadium:stadiums quota:quotas agenda:agendas formula:formulas',
    'focus:foci locus:loci radius:radii cactus:cacti nucleus:nuclei corpus:corpora genus:genera',
    'index:indices vertex:vertices vortex:vortices apex:apices codex:codices appendix:appendices radix:radices helix:helices',
    'crisis:crises genesis:geneses thesis:theses oasis:oases basis:bases potato:potatoes tomato:tomatoes thief:thieves dwarf:dwarfs',
    'tive:tives eaf:eaves oaf:oaves rf:rves lf:lves fe:ves ay:ays ey:eys oy:oys quy:quies uy:uys y:ies eau:eaux hedron:hedra',
    'ium:ia seum:seums eum:ea dum:da ulum:ula imum:ima trum:tra antum:anta atum:ata entum:enta trix:trices',
    'kinesis:kineses resis:reses gnosis:gnoses opsis:opses ysis:yses us:uses',
    'ch:ches io:ios sh:shes ss:sses ez:ezzes iz:izzes tz:tzes zz:zzes ano:anos lo:los to:tos oo:oos o:oes x:xes S:Ses',
  ].join(' '),
);
const IRREGULAR = ENDINGS.slice(
  0,
  ENDINGS.findIndex(([singular]) => singular === 'tive'),
);

export function pluralOf(kind: string): string {
  const word = /\p{Lu}*[^\p{Lu}]*$/u.exec(kind.slice(-64))?.[0].replace(/^\p{Lu}{2,}(?=\p{Lu}\p{Ll})/u, '') ?? kind;
  const [stem, lower] = [kind.slice(0, kind.length - word.length), word.toLowerCase()];
  const whole = WORDS.get(lower) ?? IRREGULAR.find((pair) => pair.includes(lower))?.[1];
  if (whole) return (stem + whole).toLowerCase();
  const [singular = '', plural = lower.endsWith('s') ? '' : 's'] =
    ENDINGS.find((pair) => pair.some((ending) => word.endsWith(ending))) ?? [];
  const isPlural = singular !== '' && word.endsWith(plural);
  return (isPlural ? kind : kind.slice(0, kind.length - singular.length) + plural).toLowerCase();
}
