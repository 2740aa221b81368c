//! Maps written for other programs and for the table.


pub mod json;
