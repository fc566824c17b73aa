// Without the preload polyfill the bundle needs no document, so Node can run it.
export default { build: { modulePreload: false, chunkSizeWarningLimit: 1000 } };
