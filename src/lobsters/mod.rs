//! A lobster tank in Model-View-Controller form.
