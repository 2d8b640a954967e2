import type { AllMessages, Messages } from '../../i18n';
import { en } from '../../i18n/en/all';
import { useMessages } from './messages';

/** A translation loads whole. English starts as its core, and this module brings the rest. */
const isWhole = (messages: Messages): messages is AllMessages => 'rulebook' in messages;

/** For screens and sheets that load on demand. Anything else that used it would add every text to the first script. */
export function useAllMessages(): AllMessages {
  const messages = useMessages();
  return isWhole(messages) ? messages : en;
}
