import { putQueryInAddress } from './address.ts';

const TYPING_PAUSE_MS = 120;
const FAILED = 'The search could not be loaded. Check your connection.';

/** The field and the hits of `SearchPanel.astro`. All that searches is loaded with the first query. */
export class SearchPanel extends HTMLElement {
  #pause?: ReturnType<typeof setTimeout>;
  #hasScript = false;

  get field(): HTMLTextAreaElement {
    return this.#part('textarea');
  }

  connectedCallback(): void {
    this.field.addEventListener('input', () => {
      clearTimeout(this.#pause);
      this.ariaBusy = 'true';
      this.#pause = setTimeout(() => this.#search(), TYPING_PAUSE_MS);
    });
    this.field.addEventListener('keydown', async (event) => {
      if (event.key !== 'Enter' || event.isComposing) return;
      event.preventDefault();
      const { value } = this.field;
      // Straight after a paste, the hits on the page are not yet its own.
      if (this.ariaBusy === 'true') await this.#search();
      if (this.field.value === value && this.ariaBusy !== 'true')
        this.querySelector<HTMLElement>('ol:not([hidden]) a')?.click();
    });
    // A browser does not ask twice for a script that failed to load. The query survives the reload.
    this.#part('button').addEventListener('click', () =>
      this.#hasScript ? this.show(this.field.value) : location.reload(),
    );
  }

  async show(text: string): Promise<void> {
    if (this.field.value !== text) this.field.value = text;
    this.ariaBusy = 'true';
    const query = text.trim();
    const hits = await import('./Hits.tsx')
      .then(({ findHits }) => {
        this.#hasScript = true;
        return findHits(query);
      })
      .catch(() => undefined);
    if (this.field.value !== text) return;
    hits?.draw(this.#part('ol'));
    this.#part('ol').hidden = !hits;
    this.#part('[role="status"]').textContent = query ? (hits?.outcome ?? FAILED) : '';
    this.#part('button').hidden = hits !== undefined;
    this.ariaBusy = 'false';
  }

  async #search(): Promise<void> {
    clearTimeout(this.#pause);
    if (this.closest('dialog')?.open === false) return;
    putQueryInAddress(this.field.value);
    await this.show(this.field.value);
  }

  #part<Found extends HTMLElement>(selector: string): Found {
    return this.querySelector(selector) as Found;
  }
}

customElements.define('search-panel', SearchPanel);
