import { check } from '../../checks/index.ts';
import { fromFragment } from '../../src/work/link.ts';

export async function openedLink({ link }) {
  return (await fromFragment(link)).work;
}

/** All that a reader is told in words. */
export async function answerOf({ inputs, options }) {
  const { verdicts, findings } = await check(inputs, options);
  return [
    verdicts.map(({ type, headline, tone, evidence, object, line }) => ({
      type,
      headline,
      tone,
      evidence,
      object,
      line,
    })),
    findings.map(({ rule, severity, message, remedy, path, line }) => ({
      rule,
      severity,
      message,
      remedy,
      path,
      line,
    })),
  ];
}
