import type { Rule } from '../core/convention.ts';
import type { Analysis } from './analysis.ts';
import catalogHead from './rules/catalog-head/rule.ts';
import catalogInvalid from './rules/catalog-invalid/rule.ts';
import catalogStranded from './rules/catalog-stranded/rule.ts';
import catalogStrandsUsers from './rules/catalog-strands-users/rule.ts';
import catalogWrongRelease from './rules/catalog-wrong-release/rule.ts';
import chartKubeVersion from './rules/chart-kube-version/rule.ts';
import clusterversionAmbiguous from './rules/clusterversion-ambiguous/rule.ts';
import clusterversionForbidden from './rules/clusterversion-forbidden/rule.ts';
import clusterversionRbac from './rules/clusterversion-rbac/rule.ts';
import goOpenshiftByGroup from './rules/go-openshift-by-group/rule.ts';
import goPartialDiscovery from './rules/go-partial-discovery/rule.ts';
import goVersionGate from './rules/go-version-gate/rule.ts';
import goVersionRead from './rules/go-version-read/rule.ts';
import installModeDropped from './rules/install-mode-dropped/rule.ts';
import labelAdmitsUninstallable from './rules/label-admits-uninstallable/rule.ts';
import labelBeyondMax from './rules/label-beyond-max/rule.ts';
import labelExcludesRelease from './rules/label-excludes-release/rule.ts';
import labelInvalid from './rules/label-invalid/rule.ts';
import labelMismatch from './rules/label-mismatch/rule.ts';
import labelMisplaced from './rules/label-misplaced/rule.ts';
import maxOpenshiftInvalid from './rules/max-openshift-invalid/rule.ts';
import maxOpenshiftOlmv1 from './rules/max-openshift-olmv1/rule.ts';
import minKubeInvalid from './rules/min-kube-invalid/rule.ts';
import minKubeMissing from './rules/min-kube-missing/rule.ts';
import minKubeNotSemver from './rules/min-kube-not-semver/rule.ts';
import minKubePatch from './rules/min-kube-patch/rule.ts';
import minKubeUnreachable from './rules/min-kube-unreachable/rule.ts';
import minKubeVPrefix from './rules/min-kube-v-prefix/rule.ts';
import nativeApiUnknown from './rules/native-api-unknown/rule.ts';
import noInstallableRelease from './rules/no-installable-release/rule.ts';
import olmv1InstallMode from './rules/olmv1-install-mode/rule.ts';
import olmv1Webhook from './rules/olmv1-webhook/rule.ts';
import removedApi from './rules/removed-api/rule.ts';
import requirementUnmet from './rules/requirement-unmet/rule.ts';
import unsupportedKind from './rules/unsupported-kind/rule.ts';
import updateBlocked from './rules/update-blocked/rule.ts';

export const rules: Rule<Analysis>[] = [
  minKubeMissing,
  minKubeInvalid,
  minKubeUnreachable,
  minKubeVPrefix,
  minKubeNotSemver,
  minKubePatch,
  requirementUnmet,
  removedApi,
  nativeApiUnknown,
  noInstallableRelease,
  unsupportedKind,
  installModeDropped,
  olmv1InstallMode,
  olmv1Webhook,
  chartKubeVersion,
  maxOpenshiftInvalid,
  maxOpenshiftOlmv1,
  updateBlocked,
  labelInvalid,
  labelAdmitsUninstallable,
  labelBeyondMax,
  labelExcludesRelease,
  labelMisplaced,
  labelMismatch,
  catalogHead,
  catalogInvalid,
  catalogStranded,
  catalogStrandsUsers,
  catalogWrongRelease,
  clusterversionRbac,
  clusterversionAmbiguous,
  clusterversionForbidden,
  goVersionGate,
  goVersionRead,
  goOpenshiftByGroup,
  goPartialDiscovery,
];
