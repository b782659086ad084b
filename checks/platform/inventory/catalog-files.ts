// Decides which documents make up which package's catalog. opm reads every file below a folder as one catalog.
import { groupBy } from '../../core/collections.ts';
import type { Source } from '../../core/source.ts';
import { foldersAbove } from './bundles.ts';
import { type Catalog, PACKAGE_SCHEMAS, packageNameOf, readCatalog } from './catalog.ts';
import { type Field, itemsOf, schemaOf, textIn } from './catalog-fields.ts';

/** The documents of one package in one file. */
interface PackageFile {
  packageName: string;
  source: Source;
  blobs: Field[];
  hasPackage: boolean;
  isWhole: boolean;
  isTemplate: boolean;
}

const RELEASE_IN_PATH =
  /(?:^|\/)(?:(?:[\w-]*[-_.])?v|(?:[\w-]*[-_])?(?:catalog|fbc|index|ocp|openshift)[-_.]?v?|(?<=catalogs?\/|fbc\/))([45])[._-](\d{1,2})(?=\/|(?:[-_]template)?\.(?:ya?ml|json)$)/g;

/** The release in a path such as `catalogs/v4.20/widget/catalog.yaml` or `catalog-4.20/index.json`. */
export function releaseInPath(path: string): string[] {
  return Array.from(path.matchAll(RELEASE_IN_PATH), ([, major, minor]) => `${major}.${minor}`).slice(0, 1);
}

const isPackage = (blob: Field): boolean => schemaOf(blob) === 'olm.package';

/** A basic template gives a bundle by its image alone. The oldest ones have no `olm.template.basic` around them. */
function isImageOnly(blob: Field): boolean {
  return schemaOf(blob) === 'olm.bundle' && packageNameOf(blob) === '' && itemsOf(blob, 'properties').length === 0;
}

function packageFilesIn(source: Source, documents: Field[]): PackageFile[] {
  const isWrapped = documents.some((each) => schemaOf(each) === 'olm.template.basic');
  const blobs = documents
    .flatMap((each) => (schemaOf(each) === 'olm.template.basic' ? itemsOf(each, 'entries') : each))
    .filter((blob) => PACKAGE_SCHEMAS.includes(textIn(blob, 'schema')));
  const named = blobs.find(isPackage) ?? blobs.find((blob) => !isImageOnly(blob));
  const isWhole = isWrapped || blobs.some(isPackage);
  const isTemplate = isWrapped || blobs.some(isImageOnly);
  const byPackage = groupBy(blobs, (blob) => packageNameOf(isImageOnly(blob) ? (named ?? blob) : blob));
  return Array.from(byPackage, ([packageName, own]) => {
    return { packageName, source, blobs: own, hasPackage: own.some(isPackage), isWhole, isTemplate };
  });
}

/** The folder that is named after the package, or else the file's own. */
function packageFolder({ source: { folder }, packageName }: PackageFile): string {
  const at = `/${folder}`.lastIndexOf(`/${packageName}/`);
  return at < 0 ? folder : folder.slice(0, at + packageName.length + 1);
}

/** Each file joins the one `olm.package` of its package and release that lies in a folder above it. */
function join(files: PackageFile[]): PackageFile[][] {
  const withPackage = files.filter(({ hasPackage, isTemplate }) => hasPackage && !isTemplate);
  const byFolder = groupBy(withPackage, packageFolder);
  const ownerOf = (file: PackageFile): PackageFile | string => {
    if (file.hasPackage || file.isTemplate) return file;
    const nearest = foldersAbove(file.source)
      .map((folder) => byFolder.get(folder))
      .findLast(Boolean);
    const [owner, second] = nearest ?? (file.source.discovered ? [] : withPackage);
    return owner && !second ? owner : packageFolder(file);
  };
  return [...groupBy(files, ownerOf).values()];
}

/** The catalogs and basic templates among the documents of one tree. A template is rendered even if it is ignored. */
export function catalogsIn(documents: Field[], isIgnored: (source: Source) => boolean): Catalog[] {
  const files = [...groupBy(documents, ({ document }) => document.source)].flatMap(([source, own]) =>
    packageFilesIn(source, own).filter(({ isTemplate }) => isTemplate || !isIgnored(source)),
  );
  const related = groupBy(files, ({ packageName, source }) => `${packageName} ${releaseInPath(source.name)}`);
  return [...related.values()].flatMap(join).map((members) => {
    const { packageName, source, isTemplate } = members[0] as PackageFile;
    const blobs = members.flatMap((file) => file.blobs);
    const isWhole = members.some((file) => file.isWhole);
    return {
      ...readCatalog(packageName, blobs, isWhole),
      form: isTemplate ? 'basic-template' : 'catalog',
      releases: releaseInPath(source.name),
    };
  });
}
