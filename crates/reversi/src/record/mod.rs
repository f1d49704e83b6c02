//! Game records in the formats that players exchange.
