// Package install tests each way in which an outsider gets Tengen, by running the
// docs' commands outside the checkout.
package install
