// The page: its header, its three screens, and the opening of links.

import type { App, Screen } from "./app";
import { openHelp } from "./dialogs/help";
import { applyTheme, openSettings } from "./dialogs/settings";
import { openShare } from "./dialogs/share";
import { EditScreen } from "./edit/screen";
import { Engine, faultOf } from "./engine/client";
import type { Catalogue } from "./engine/protocol";
import { PlayScreen } from "./play/screen";
import { readLink } from "./state/link";
import {
  freshState,
  NO_ADVICE,
  SCREENS,
  workOn,
  type ScreenName,
  type State,
  type Work,
} from "./state/model";
import { hasOwnState, loadState } from "./state/storage";
import { OWN_ADDRESS, Store } from "./state/store";
import { button, h, sentence, setChildren, type Child } from "./ui/dom";
import { WorksheetScreen } from "./worksheet/screen";

const TITLES: Record<ScreenName, string> = { worksheet: "Worksheet", play: "Play", edit: "Edit" };

class Playground implements App {
  readonly store: Store;
  catalogue: Catalogue = { functions: [], rulesets: [], words: [] };
  private readonly notice = h("div", { class: "notice", role: "alert", hidden: true });
  private readonly tabs = new Map(
    SCREENS.map((name) => [name, button(TITLES[name], () => this.goTo(name))]),
  );
  private readonly worksheet: WorksheetScreen;
  private readonly screens: Record<ScreenName, Screen>;
  /** The screens that show the current state. The others load when they are opened. */
  private readonly loaded = new Set<ScreenName>();
  private loading: Promise<void>;
  private hasCatalogue = false;

  constructor() {
    this.store = new Store(this.savedState(), () =>
      this.tell(true, "The browser does not keep this work. To keep it, use Share."),
    );
    applyTheme(this.store.state);
    this.worksheet = new WorksheetScreen(this, () => this.goTo("play"));
    this.screens = {
      worksheet: this.worksheet,
      play: new PlayScreen(this),
      edit: new EditScreen(this),
    };
    const elements = SCREENS.map((name) => this.screens[name].element);
    document.body.append(this.header(), h("main", {}, this.notice, ...elements));
    // After a reload the saved state is newer than the address.
    if (history.state !== OWN_ADDRESS || !hasOwnState()) this.followLink(location.hash);
    // A save may have replaced the address by the time that the event arrives.
    addEventListener("hashchange", (event) => this.followLink(new URL(event.newURL).hash));
    this.goTo(this.store.state.screen);
    this.loading = this.loadCatalogue();
  }

  newEngine(): Engine {
    return new Engine(() => this.store.state.mebibytes);
  }

  open(work: Work): void {
    const { state } = this.store;
    const old = workOn(state, work.screen);
    if (JSON.stringify(old) !== JSON.stringify(work)) {
      this.notice.hidden = true;
      if (old !== null && (old.screen !== "play" || old.game.moves.length > 0)) {
        this.store.setAside(old);
        const restore = button("Bring it back", () => this.open(old));
        this.tell(false, "What was here is kept, under Settings.", restore);
      }
      if (work.screen === "play") Object.assign(state, { game: work.game }, NO_ADVICE);
      else if (work.screen === "edit") state.draft = work.draft;
      else
        Object.assign(state, {
          files: work.files,
          lines: work.lines.map((text) => ({ text, result: null })),
        });
      this.loaded.delete(work.screen);
    }
    this.show(work.screen);
    scrollTo(0, 0);
  }

  calculate(line: string): void {
    this.goTo("worksheet");
    this.worksheet.append([line]);
  }

  private savedState(): State {
    try {
      return loadState() ?? freshState();
    } catch (thrown) {
      this.tell(true, faultOf(thrown).message);
      return freshState();
    }
  }

  private header(): HTMLElement {
    const insert = (text: string): void => {
      this.goTo("worksheet");
      this.worksheet.insert(text);
    };
    return h(
      "header",
      {},
      h("h1", {}, h("img", { src: "icon.svg", alt: "" }), "partizan"),
      h("nav", { "aria-label": "Screens" }, ...this.tabs.values()),
      h(
        "div",
        { class: "menu" },
        button("Help", () => void this.loading.then(() => openHelp(this.catalogue, insert))),
        button("Share", () => openShare(this.store)),
        button("Settings", () => openSettings(this)),
      ),
    );
  }

  private tell(isError: boolean, text: string, action: Child = null): void {
    const dismiss = button("×", () => (this.notice.hidden = true), {
      class: "icon",
      "aria-label": "Dismiss",
    });
    setChildren(this.notice, h("span", { class: "grow" }, text), action, dismiss);
    this.notice.classList.toggle("error", isError);
    this.notice.hidden = false;
  }

  private async loadCatalogue(): Promise<void> {
    try {
      this.catalogue = await this.newEngine().ask("catalogue", {});
      this.hasCatalogue = true;
      this.show(this.store.state.screen);
    } catch (thrown) {
      const retry = (): void => {
        this.notice.hidden = true;
        this.loading = this.loadCatalogue();
      };
      this.tell(true, sentence(faultOf(thrown).message), button("Try again", retry));
    }
  }

  private followLink(hash: string): void {
    const screen = SCREENS.find((name) => hash === `#${name}`);
    try {
      if (screen) this.goTo(screen);
      else if (hash !== "") this.open(readLink(hash));
    } catch (thrown) {
      this.tell(true, faultOf(thrown).message);
    }
  }

  private goTo(screen: ScreenName): void {
    if (screen !== this.store.state.screen && !this.notice.classList.contains("error"))
      this.notice.hidden = true;
    this.show(screen);
  }

  private show(screen: ScreenName): void {
    this.store.state.screen = screen;
    this.store.changed();
    for (const [name, tab] of this.tabs) {
      tab.setAttribute("aria-current", name === screen ? "page" : "false");
      this.screens[name].element.hidden = name !== screen;
    }
    if (this.loaded.has(screen) || (screen !== "worksheet" && !this.hasCatalogue)) return;
    this.loaded.add(screen);
    this.screens[screen].load();
  }
}

new Playground();
