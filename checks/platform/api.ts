export { proposeUpgrade, type UpgradeProposal } from './upgrade-proposal.ts';
