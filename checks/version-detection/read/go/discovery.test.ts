import { expect, it } from 'vitest';
import { rulesOf } from '../../../../tests/support/bundles.ts';
import { check } from '../../../index.ts';

const rulesIn = async (text) => rulesOf(await check([{ name: 'p.go', text: `package p\n\n${text}\n` }]));
const overGroups = (name, test, then = 'return true') =>
  `func ${name}(d Discovery) bool {\n\tlist, _ := d.ServerGroups()\n\tfor _, g := range list.Groups {\n\t\tif ${test} {\n\t\t\t${then}\n\t\t}\n\t}\n\treturn false\n}`;
const HELPER = overGroups('hasGroup', 'g.Name == wanted');

it.each([
  [overGroups('isOpenShift', 'g.Name == "route.openshift.io"'), true],
  [overGroups('detect', 'g.Name == "config.openshift.io"'), true],
  [overGroups('detect', 'g.Name == "security.openshift.io"', 'r.isOpenShift = true'), true],
  [overGroups('platform', 'strings.HasSuffix(g.Name, ".openshift.io")'), true],
  [`const group = "apps.openshift.io"\n${overGroups('isOCP', 'g.Name == group')}`, true],
  [
    `import routev1 "github.com/openshift/api/route/v1"\n${overGroups('isOpenShift', 'g.Name == routev1.GroupName')}`,
    true,
  ],
  [`${HELPER}\nfunc isOpenShift() bool {\n\treturn hasGroup("project.openshift.io")\n}`, true],
  [overGroups('detect', 'g.PreferredVersion.GroupVersion == "config.openshift.io/v1"'), true],
  [overGroups('isOpenShift', 'g.Name == (schema.GroupVersion{Group: "apps.openshift.io"}).Group'), true],
  [overGroups('hasRoutes', 'g.Name == "route.openshift.io"'), false],
  [overGroups('hasOpenShiftRoutes', 'g.Name == "route.openshift.io"'), false],
  [overGroups('isOpenShift', 'g.Name == "config.openshift.io" && resource.Kind == "ClusterVersion"'), false],
  [overGroups('isOpenShift', 'g.Name == "cert-manager.io"', 'log.Info("config.openshift.io")'), false],
])('a group as proof of OpenShift (%#): %j', async (text, isFound) => {
  expect(await rulesIn(text)).toEqual(isFound ? ['go-openshift-by-group'] : []);
});

it.each([
  ['_, lists, err := d.ServerGroupsAndResources()\n\tif err != nil {\n\t\treturn nil, err\n\t}', true],
  ['lists, e := d.ServerPreferredResources()\n\tif e != nil {\n\t\tlog.Error(e)\n\t\tos.Exit(1)\n\t}', true],
  ['if _, lists, err = d.ServerGroupsAndResources(); err != nil {\n\t\tpanic(err)\n\t}', true],
  ['_, lists, err := d.ServerGroupsAndResources()\n\tif err != nil {\n\t\tlog.Error(err)\n\t}', false],
  [
    '_, lists, err := d.ServerGroupsAndResources()\n\tif err != nil && len(lists) == 0 {\n\t\treturn nil, err\n\t}',
    false,
  ],
  [
    '_, lists, err := d.ServerGroupsAndResources()\n\tif err != nil && !discovery.IsGroupDiscoveryFailedError(err) {\n\t\treturn nil, err\n\t}',
    false,
  ],
  ['_, lists, err := d.ServerGroupsAndResources()\n\tif err != nil {\n\t\treturn lists, err\n\t}', false],
  ['list, err := d.ServerGroups()\n\tif err != nil {\n\t\treturn nil, err\n\t}', false],
])('a partial error as fatal (%#): %j', async (body, isFound) => {
  expect(await rulesIn(`func f(d Discovery) (any, error) {\n\t${body}\n\treturn nil, nil\n}`)).toEqual(
    isFound ? ['go-partial-discovery'] : [],
  );
});
