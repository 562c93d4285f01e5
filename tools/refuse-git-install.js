// From a git URL npm installs only a repository's root, and Tengen's holds no client.
// npm sets this variable while it prepares a git dependency, and not in a checkout.
if (process.env._PACOTE_NO_PREPARE_) {
  console.error(`Tengen cannot be installed from its git URL, since npm cannot take a folder of a repository.
Get the client and the elements from your Tengen server:

  curl -fO SERVER/downloads/tengen-client.tgz -O SERVER/downloads/tengen-elements.tgz

or from a clone:

  npm pack ./CLONE/clients/typescript ./CLONE/clients/elements

and then: npm install ./tengen-*.tgz`);
  process.exit(1);
}
