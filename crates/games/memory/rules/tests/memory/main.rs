#![cfg(test)]

mod modes;
mod rules;
