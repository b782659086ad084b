import type { WordedRule } from './findings/cause-rule.ts';
import { onceForCopies } from './findings/copies.ts';
import apiApproval from './rules/api-approval/rule.ts';
import apiNotServed from './rules/api-not-served/rule.ts';
import conversionWebhook from './rules/conversion-webhook/rule.ts';
import costExceeded from './rules/cost-exceeded/rule.ts';
import embeddedMetadata from './rules/embedded-metadata/rule.ts';
import embeddedResource from './rules/embedded-resource/rule.ts';
import emptyObject from './rules/empty-object/rule.ts';
import explainEmpty from './rules/explain-empty/rule.ts';
import failedRule from './rules/failed-rule/rule.ts';
import fieldRemoved from './rules/field-removed/rule.ts';
import generatorFails from './rules/generator-fails/rule.ts';
import helmNeverUpgrades from './rules/helm-never-upgrades/rule.ts';
import ignoredByRelease from './rules/ignored-by-release/rule.ts';
import ignoredMarker from './rules/ignored-marker/rule.ts';
import immutableField from './rules/immutable-field/rule.ts';
import inheritedPreserve from './rules/inherited-preserve/rule.ts';
import intOrString from './rules/int-or-string/rule.ts';
import invalidDefault from './rules/invalid-default/rule.ts';
import invalidExpression from './rules/invalid-expression/rule.ts';
import invalidMetadata from './rules/invalid-metadata/rule.ts';
import invalidName from './rules/invalid-name/rule.ts';
import invalidPattern from './rules/invalid-pattern/rule.ts';
import invalidResource from './rules/invalid-resource/rule.ts';
import invalidScope from './rules/invalid-scope/rule.ts';
import invalidType from './rules/invalid-type/rule.ts';
import invalidVersion from './rules/invalid-version/rule.ts';
import keywordInJunctor from './rules/keyword-in-junctor/rule.ts';
import listMapKeys from './rules/list-map-keys/rule.ts';
import listType from './rules/list-type/rule.ts';
import malformedRule from './rules/malformed-rule/rule.ts';
import mapType from './rules/map-type/rule.ts';
import misplacedDefault from './rules/misplaced-default/rule.ts';
import misplacedOldSelf from './rules/misplaced-old-self/rule.ts';
import missingItems from './rules/missing-items/rule.ts';
import missingSchema from './rules/missing-schema/rule.ts';
import missingType from './rules/missing-type/rule.ts';
import nameConflict from './rules/name-conflict/rule.ts';
import nameMismatch from './rules/name-mismatch/rule.ts';
import needsNewerRelease from './rules/needs-newer-release/rule.ts';
import noCrd from './rules/no-crd/rule.ts';
import olmv1RefusesUpdate from './rules/olmv1-refuses-update/rule.ts';
import perVersionSetting from './rules/per-version-setting/rule.ts';
import placeholderCaBundle from './rules/placeholder-ca-bundle/rule.ts';
import preserveUnknownFields from './rules/preserve-unknown-fields/rule.ts';
import printerColumn from './rules/printer-column/rule.ts';
import propertiesAndMap from './rules/properties-and-map/rule.ts';
import prunedField from './rules/pruned-field/rule.ts';
import rootKeyword from './rules/root-keyword/rule.ts';
import rootMetadata from './rules/root-metadata/rule.ts';
import scalePath from './rules/scale-path/rule.ts';
import schemaTightened from './rules/schema-tightened/rule.ts';
import selectableField from './rules/selectable-field/rule.ts';
import servedVersionRemoved from './rules/served-version-removed/rule.ts';
import staleCrd from './rules/stale-crd/rule.ts';
import storageVersion from './rules/storage-version/rule.ts';
import storedVersionRemoved from './rules/stored-version-removed/rule.ts';
import tooLargeToApply from './rules/too-large-to-apply/rule.ts';
import unboundedLoop from './rules/unbounded-loop/rule.ts';
import undeclaredInJunctor from './rules/undeclared-in-junctor/rule.ts';
import undecodable from './rules/undecodable/rule.ts';
import unintendedSchema from './rules/unintended-schema/rule.ts';
import unknownFieldRefused from './rules/unknown-field-refused/rule.ts';
import unknownKeyword from './rules/unknown-keyword/rule.ts';
import unsupportedKeyword from './rules/unsupported-keyword/rule.ts';
import v1beta1 from './rules/v1beta1/rule.ts';

export const rules: WordedRule[] = [
  apiApproval,
  apiNotServed,
  conversionWebhook,
  embeddedMetadata,
  embeddedResource,
  emptyObject,
  explainEmpty,
  failedRule,
  ignoredByRelease,
  storedVersionRemoved,
  immutableField,
  fieldRemoved,
  schemaTightened,
  generatorFails,
  ignoredMarker,
  staleCrd,
  unintendedSchema,
  helmNeverUpgrades,
  olmv1RefusesUpdate,
  placeholderCaBundle,
  inheritedPreserve,
  intOrString,
  invalidDefault,
  invalidExpression,
  costExceeded,
  invalidMetadata,
  invalidName,
  invalidPattern,
  invalidResource,
  invalidScope,
  invalidType,
  invalidVersion,
  keywordInJunctor,
  listMapKeys,
  listType,
  malformedRule,
  mapType,
  misplacedDefault,
  misplacedOldSelf,
  missingItems,
  missingSchema,
  missingType,
  nameConflict,
  nameMismatch,
  needsNewerRelease,
  noCrd,
  perVersionSetting,
  preserveUnknownFields,
  printerColumn,
  propertiesAndMap,
  prunedField,
  rootKeyword,
  rootMetadata,
  scalePath,
  selectableField,
  servedVersionRemoved,
  storageVersion,
  tooLargeToApply,
  unboundedLoop,
  undeclaredInJunctor,
  undecodable,
  unknownFieldRefused,
  unknownKeyword,
  unsupportedKeyword,
  v1beta1,
].map(onceForCopies);
