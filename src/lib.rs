mod game;
mod rules;
mod tables;
#[cfg(test)]
mod testing;
