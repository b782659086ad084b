// `check` turns a throw into a finding. In a test it has to fail the test, also where the test looks at no findings.
import { afterEach, beforeEach, expect, vi } from 'vitest';
import { failure } from '../../checks/core/convention.ts';

beforeEach(() => {
  vi.spyOn(failure, 'outcome').mockImplementation((_step, error) => {
    throw error;
  });
});

afterEach(() => {
  if (!vi.isMockFunction(failure.outcome)) return;
  const errors = failure.outcome.mock.calls.map(([, error]) => error);
  failure.outcome.mockRestore();
  expect(errors).toEqual([]);
});
