mod champion;
mod referee;
mod support;
mod textbook;
