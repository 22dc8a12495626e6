// Importing this adds every editor, for the build. A page gets only those that its formats use.
import.meta.glob("./*.tsx", { eager: true });
