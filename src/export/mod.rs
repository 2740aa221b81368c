//! Maps written for other programs and for the table.
