// Defines every game's tag.
import.meta.glob('./*/element.ts', { eager: true });
